# The pages of /help, in Markdown. Fluent reserves a star at the start of a line, so there it is quoted.

help-topic = Help
help-no-such-page = There is no such page. /help lists the topics.
help-command-changed = That command has just changed. Restart Discord, and try again.
help-show-me = Show me how
help-greeting-title = Sawbones is here
help-greeting =
    I keep GURPS wounds one by one, from the blow to the last healing roll.
    To begin, make someone with `/character add` or `/character import`, then try `/wound`.

help-start-label = Start
help-start-title = From nothing to a first healed wound
help-start-text =
    Anyone with Manage Server is a GM. Try this as one:

    { "**" }1.** `/character add name:Ann hp:12 ht:12 first_aid:12 player:@someone`
    Leave out `player` and you get an NPC, whose numbers only GMs see.
    { "**" }2.** `/wound target:Ann damage:2d+1 cut`
    The card shows the arithmetic. If rolls are due, Ann's player presses **Roll what is due**.
    { "**" }3.** Press **Bandage** to stop the bleeding, then **First aid**. It can help, and it can harm.
    { "**" }4.** `/rest days:7`
    Ann's player presses their button, and each wound rolls for each day.
    { "**" }5.** If a wound **awaits the GM**, press **GM: decide**. Rest again until it has healed.

    `/status` shows how anyone stands, `/undo` takes back the latest action, and `/campaign setup` picks the rules. They are deadly as written: read **Infection** before your first fight.

help-characters-label = Characters
help-characters-title = Characters
help-characters-text =
    `/character import` reads GCS, GCA5, Fantasy Grounds and Foundry files. Import again to update the sheet; the wounds stay.
    `/character add` takes figures by hand. Attributes default to 10.
    `/character edit` changes them, and sets:
    • `armour:torso 4, arms 2, torso 2 vs cr`
    • `spells:minor 14, major 12`
    • `psi`, for a psionic healer
    `/character use` picks your default, if you play several.

    { "**" }Mobs.** `name:Bandit count:6` adds Bandit 1 to 6. Name several as `Bandit*`, `Bandit 2-4` or `Ann, Bob`. `/character remove dead:True` clears dead NPCs.

    { "**" }NPCs** roll for themselves at once. Players see where they were hit and a word for their state.

    { "**" }Traits** are a comma list, with a level where there is one (`Hard to Kill 2`): { $traits }.

help-wounds-label = Wounds
help-wounds-title = Wounds, falls and time
help-wounds-text =
    `/wound` takes damage as the books write it: `7 imp`, `2d+1 cut`, `6dx2 cr`, `3d(2) pi+`, or `sw+2 cut` with an `attacker`.
    • `location` is a place, `random` or `whole body`. With none it is the torso.
    • `dr` replaces the sheet's DR; `final` means that the number is the injury itself.
    • `cause:fire` adds up in one whole-body wound, until `/adjust end_exposure`.
    • `into` adds to a wound that is there already, such as a second fireball.

    `/fall` takes `damage` or `yards`, and splits it among places.

    Every blow is its own wound: **Superficial** at 1 point, **Light** to 3, **Serious** to 8, **Critical** from 9.

    { "**" }Rolls come due** and wait for their player: press the button, or `/roll`. Only `/time` and `/rest` move the clock. Each minute brings a roll for each bleeding wound.

    `/fatigue` takes or restores FP. A GM starts poisons, diseases, hazards and conditions with `/afflict`.

help-treatment-label = Treatment
help-treatment-title = Bandages, first aid, surgeons and doctors
help-treatment-text =
    `/bandage` needs no roll. It stops ordinary bleeding and takes 1 point off one Light wound.

    `/firstaid` is one roll for each wound, and one attempt. A failure makes a Critical wound worse, and an 18 doubles any wound. With several wounds it shows **triage**: the chance of success, the chance of harm and the minutes, for each.

    `/surgery` can `treat` a Crush or a Grievous wound, `stabilize` a mortal wound, `cauterize` and `amputate`.

    `/care` puts a patient under a doctor, who then rolls for each wound during rest.

    `/ward` runs a field hospital or plague house of any size, a cycle at a time.

    Someone who owes rolls must make them before being treated.

help-healing-label = Healing
help-healing-title = Rest and recovery
help-healing-text =
    A GM calls `/rest days:7`. Everyone who is hurt is then owed those days, and rolls them with their own button or `/heal`, whenever they like. Nobody waits for anybody, and a GM can roll for everyone with one press.

    Each wound rolls HT each day. The rolls stop when there is a decision to make, and the other days stay owed.

    `/prognosis` gives the exact chance of living and the days to heal, with a chart.

    `/campaign setup healing` chooses the rules:
    • `ford`: risky first aid, plain recovery, no infection.
    • `harn`: Carmer's healing modifiers and infection.
    • `both`: Ford's first aid with Carmer's recovery.

    `pace:players` lets players call rests, for play by post.

help-infection-label = Infection
help-infection-title = Infection, gangrene and the saw
help-infection-text =
    Treatment sets a wound's **healing modifier**. A bad healing roll can infect it. Players see only that the wound **awaits the GM**, who announces or overrules it (the button, or `/infection`). `announce:auto` skips the wait.

    An infected wound rolls every day, and each roll moves its modifier: **+1** cures, **−4** is gangrene, **−5** kills. The patient can roll on, be cauterized once, or lose the limb. `/prognosis` compares the three.

    { "**" }These rules are deadly as written.** An untreated 6-point cut kills about half of HT 10 patients, and a well-dressed one a quarter. `/campaign setup infection:open` spares treated wounds; `infection:off` spares all.

    { "**" }The treatment table is a reconstruction.** Our copy of the article has lost it. The prose fixes three cells: Minor Cut on a success (+1), Serious Cut untreated (−1) and on a success (0). `/campaign table` shows the rest, and lets a GM change any cell.

help-magic-label = Magic and psi
help-magic-title = Spells and psionic healing
help-magic-text =
    `/cast` costs FP, which come back at 1 every 10 minutes:
    • `minor`: 1 point per energy, among Light wounds (`wound:1 2`, or with shares, `wound:1=2 2=1`)
    • `major`: 2 per energy, on one Light or Serious wound
    • `critical`: 2 per energy, on any one wound
    • `burns`: 2 per energy, on one burn
    • `bleeding`, `great`, `cure`, `neutralize`, `awaken`, `lend`, `restoration` and `regeneration`, whose effects are from memory of the books. `outside` is energy from a Powerstone

    `/care spell` casts one of the first four on each day of rest.

    Each earlier casting of the same spell on that patient that day is −3. `item:True` casts from an item.

    `/psi` heals one wound of any size, or all the Superficial ones together. An empathic healer takes the wound.

    Put levels on the sheet with `/character edit`, and nobody need type them again. Healing cures no infection.

    `/potion` restores 1d, 2d or 4d, or any `amount`, to the largest wounds first.

help-severity-label = Severity
help-severity-title = Cosmo's Severity System
help-severity-text =
    `/campaign setup damage:severity` replaces hit points, while nobody is wounded. Maximum Injury is 2 × ST × HT.

    A blow's damage, plus `yards` moved and the weapon's `quality`, less DR, times its multiplier, is its **Impact**. That many d10 give its **Severity Points**.

    Total SP set a rank: Minor −2, Major −4, Severe −8, Fatal. Each part has a bar: it is crippled at the bar, and severed at twice that. A stump bleeds until bandaged. `/fight end` drops the wounds of lost parts and lowers the maximum.

    Its author calls it a work in progress for low-powered games. It has no healing rules, so those are ours: 5 SP count as one point.

help-campaigns-label = Campaigns
help-campaigns-title = Running a campaign
help-campaigns-text =
    `/campaign setup` changes the settings, and `/campaign show` lists them. `gm_role` makes a role GMs; `gm_channel` gets the GM's secrets.

    `/campaign tracker` pins one message of everyone's state and keeps it current.

    `/campaign new` gives this channel, with its threads or forum posts, a campaign of its own.

    `/export` saves a campaign to a file, and `/campaign restore` loads it on any server. `/campaign delete` ends it.

    `/adjust` is for corrections: a wound's `points` or `location`, `move_to` someone else, `strike` it out; bleeding, conditions, a revival, a lost part.

    `/history` shows what happened. `/undo` takes it back, latest first; players can undo only their own latest action, if it rolled no dice. A GM can take back an older action from its card or from `/history`, if nothing since has touched what it changed.

    { "**" }Real dice.** `dice:11 4` enters one total for each roll, without adds. Only GMs may, unless `own_dice` is on.

help-about-label = About
help-about-title = Credits and privacy
help-about-text =
    Sawbones is unofficial and free. It plays:
    • John M. Ford's "I'm Not Dead Yet!" (Roleplayer 16)
    • Hal Carmer's "Adding a little Hârnmaster to GURPS", after N. Robin Crossby's HârnMaster (Columbia Games)
    • Cosmo's Severity System (Based's Cosmos)
    The base rules were put together from public code and fan references, without a rulebook at hand.

    { "**" }Privacy.** It stores campaigns, and the Discord ids of who plays whom and who did what. It cannot read messages. `/privacy erase` deletes your data. A server's data is deleted 30 days after the bot leaves it.

    GURPS is a trademark of Steve Jackson Games, and its rules and art are copyrighted by Steve Jackson Games. All rights are reserved by Steve Jackson Games. This game aid is the original creation of the Sawbones contributors and is released for free distribution, and not for resale, under the permissions granted in the [Steve Jackson Games Online Policy](https://www.sjgames.com/general/online_policy.html).
