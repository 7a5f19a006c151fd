"""One small character, a field surgeon in mail, as each program would save her."""

import json

from bot.sheets import read_sheet

NAME = "Zoë Þórsdóttir"


def gcs(version=5, **changes):
    """GCS JSON 2 to 5, as a document."""
    scores = {"st": 12, "dx": 11, "iq": 13, "ht": 11, "hp": 14, "fp": 10}
    mail, bare = {"all": 4, "crushing": -2}, {"all": 0}
    places = {"eye": bare, "skull": {"all": 2}, "torso": mail, "vitals": mail, "groin": mail, "arm": bare, "leg": bare}
    body = {"name": "Humanoid", "locations": [{"id": key, "calc": {"dr": dr}} for key, dr in places.items()]}
    traits = [{"name": "Fit, Very"}, {"name": "Hard to Kill", "levels": "2" if version == 2 else 2}]
    return {
        "version": version,
        "profile": {"name": NAME},
        "settings": {"hit_locations" if version == 2 else "body_type": body},
        "attributes": [{"attr_id": key, "calc": {"value": value}} for key, value in scores.items()],
        "advantages" if version == 2 else "traits": [{"name": "Born with", "children": traits}],
        "skills": [{"name": "First Aid", "calc": {"level": level}} for level in (11, 14, 12)],
        "spells": [{"name": "Minor healing (Clerical)", "calc": {"level": 12}}],
        "calc": {"thrust": "1d-1", "swing": "1d+2"},
    } | changes


def gcs1(**changes):
    strong = {"type": "attribute_bonus", "attribute": "st", "amount": 1, "per_level": True}
    mail = {"type": "dr_bonus", "location": "torso", "amount": 4}
    return {
        "type": "character",
        "version": 1,
        "profile": {"name": NAME, "body_type": "humanoid"},
        "ST": 10,
        "DX": 11,
        "IQ": 13,
        "HT": 11,
        "HP_adj": 2,
        "FP_adj": -1,
        "advantages": [
            {"name": "Very Fit"},
            {"name": "Hard to Kill", "levels": "2"},
            {"name": "Extra ST", "levels": "2", "features": [strong]},
        ],
        "skills": [{"name": "First Aid", "difficulty": "IQ/E", "points": 2}],
        "spells": [{"name": "Minor Healing", "difficulty": "IQ/H", "points": 2}],
        "equipment": [{"equipped": True, "features": [mail]}, {"features": [mail]}],
    } | changes


def saved(document):
    return json.dumps(document, ensure_ascii=False, indent=1).encode()


GCS_XML = f"""<?xml version="1.0" encoding="UTF-8"?>
<character version="3">
<profile><name>{NAME}</name><body_type>humanoid</body_type></profile>
<HP>2</HP><FP>-1</FP><ST>10</ST><DX>11</DX><IQ>13</IQ><HT>11</HT>
<advantage_list>
 <advantage_container><name>Born with</name>
  <advantage><name>Fit, Very</name></advantage>
  <advantage><prereq_list><name>Unfit</name></prereq_list><name>Hard to Kill</name><levels>2</levels></advantage>
 </advantage_container>
 <advantage disabled="yes"><name>Hemophilia</name></advantage>
 <advantage><name>Extra ST</name><levels>2</levels>
  <attribute_bonus><attribute>st</attribute><amount per_level="yes">+1</amount></attribute_bonus>
  <modifier enabled="no"><attribute_bonus><attribute>iq</attribute><amount>-2</amount></attribute_bonus></modifier>
 </advantage>
 <advantage><name>Healing hands</name>
  <spell_bonus><college_name compare="is">healing</college_name></spell_bonus>
  <spell_bonus><college_name compare="is">fire</college_name><amount>3</amount></spell_bonus>
  <skill_bonus><name compare="starts with">first</name><specialization compare="is anything"/></skill_bonus>
 </advantage>
</advantage_list>
<skill_list><skill><name>First Aid</name><difficulty>IQ/E</difficulty><points>1</points></skill></skill_list>
<spell_list><spell><name>Minor Healing</name><college>Healing</college><points>1</points></spell></spell_list>
<equipment_list>
 <equipment equipped="yes"><dr_bonus><location>torso</location><amount>4</amount></dr_bonus></equipment>
 <equipment equipped="no"><dr_bonus><location>arms</location><amount>6</amount></dr_bonus></equipment>
</equipment_list>
</character>"""

GCA5 = f"""<?xml version="1.0" encoding="UTF-8"?>
<gca5 xmlns="gca5"><character><name>{NAME}</name><bodytype>Humanoid</bodytype>
<body>
 <bodyitem><name>Vitals</name><dr>0</dr><display>0</display></bodyitem>
 <bodyitem><name>Body</name><dr>9</dr><display>0</display></bodyitem>
 <bodyitem><name>Skull</name><dr>2</dr><display>-1</display></bodyitem>
 <bodyitem><name>Torso</name><dr>4*</dr><display>-1</display></bodyitem>
 <bodyitem><name>Arms</name><dr>0</dr><display>-1</display></bodyitem>
 <bodyitem><name>LeftArm</name><dr>0</dr><display>0</display></bodyitem>
 <bodyitem><name>Legs</name><dr>0</dr><display>-1</display></bodyitem>
</body>
<traits>
 <attributes>
  <trait><name>ST</name><level>2</level><score>12</score></trait>
  <trait><name>Striking ST</name><score>12</score></trait>
  <trait><name>DX</name><score>11</score></trait>
  <trait><name>IQ</name><score>13</score></trait><trait><name>HT</name><score>11</score></trait>
  <trait><name>Hit Points</name><score>14</score></trait><trait><name>Fatigue Points</name><score>10</score></trait>
 </attributes>
 <advantages>
  <trait><name>Fit</name><level>2</level><calcs><levelnames>,Very Fit</levelnames></calcs></trait>
  <trait><name>Hard to Kill</name><level>2</level></trait>
 </advantages>
 <skills><trait><name>First Aid</name><nameext>Human</nameext><level>14</level></trait></skills>
 <spells><trait><name>Minor Healing</name><level>12</level></trait></spells>
</traits>
<basicdamages>
 <basicdamage><st>12</st><thbase>1</thbase><thadd>-1</thadd><swbase>1</swbase><swadd>+2</swadd></basicdamage>
 <basicdamage><st>20</st><thbase>7</thbase><thadd/><swbase>9</swbase><swadd>+1</swadd></basicdamage>
</basicdamages>
<groups><trait><name>Unhealing</name></trait></groups>
</character></gca5>"""

_ATTRIBUTES = """<attributes><strength>12</strength><dexterity>11</dexterity>
<intelligence>13</intelligence><health>11</health>
<hitpoints>14</hitpoints><fatiguepoints>10</fatiguepoints><thrust>1d-1</thrust><swing>1d+2</swing></attributes>"""

FANTASY_GROUNDS = f"""<?xml version="1.0" encoding="UTF-8"?>
<root release="4"><character><name type="string">{NAME}</name>
<pointtotals><attributes>100</attributes></pointtotals>{_ATTRIBUTES}
<combat><dr>4</dr><protectionlist>
 <id-1><location>Skull</location><dr>2</dr></id-1><id-2><location>Torso</location><dr>3 +1*</dr></id-2>
 <id-3><location>Arms</location><dr>0</dr></id-3><id-4><location>Legs</location><dr>0</dr></id-4>
</protectionlist></combat>
<abilities>
 <skilllist><id-1><name>First Aid/TL3 (Human)</name><level>14</level></id-1></skilllist>
 <spelllist><id-1><name>Minor Healing</name><level>12</level></id-1></spelllist>
</abilities>
<traits><adslist><id-1><name>Very Fit </name></id-1><id-2><name>Hard to Kill (2)</name></id-2></adslist></traits>
</character></root>"""

FOUNDRY = FANTASY_GROUNDS.replace('release="4"', 'release="Foundry"').replace(
    "<protectionlist>", "<protectionlist><bodyplan>Humanoid</bodyplan>"
)

NPC = rf"""<?xml version="1.0" encoding="UTF-8"?>
<root><npc><name>{NAME}</name>{_ATTRIBUTES}<combat><dr>4</dr></combat>
<abilities><abilitieslist>
 <id-1><name>First Aid/TL3</name><level>14</level></id-1><id-2><name>Minor Healing</name><level>12</level></id-2>
</abilitieslist></abilities>
<traits><description>Fit, Very [15]\rNight Vision 5; Hard to Kill 2 [4]\rPhobia (Dogs, Unfit)</description></traits>
</npc></root>"""

FILES = {
    **{f"GCS {version}": saved(gcs(version)) for version in (2, 3, 4, 5)},
    "GCS 1": saved(gcs1()),
    "GCS XML": GCS_XML.encode(),
    "GCA5": GCA5.encode(),
    "Fantasy Grounds": FANTASY_GROUNDS.encode(),
    "Foundry": FOUNDRY.encode(),
    "Fantasy Grounds NPC": NPC.encode(),
}


def read(file):
    return read_sheet(file.encode() if isinstance(file, str) else saved(file))
