# Who may do what.

-gm-who = A GM is anyone with Manage Server or the campaign's GM role.

gm-only = Only a GM can do that. { -gm-who }
gm-wards-list = Only a GM can list the wards. { -gm-who }
gm-export = Only a GM can export the campaign. { -gm-who }
# A player must not meet the word “infection”, even here.
gm-infections = Only a GM can see that list. { -gm-who }
gm-decide = Only a GM can decide that. { -gm-who }
gm-numbers = Only a GM can see an NPC's numbers. { -gm-who }
gm-tracker = Only a GM can post the tracker. { -gm-who }
gm-other-campaign = Only a GM can reach another channel's campaign. { -gm-who }
gm-setup = Only a GM can change the campaign's settings. { -gm-who }
gm-table = Only a GM can change the treatment table. { -gm-who }
gm-campaign-new = Only a GM can start a campaign. { -gm-who }
gm-campaign-delete = Only a GM can delete a campaign. { -gm-who }
gm-campaign-restore = Only a GM can restore a campaign. { -gm-who }
gm-give-character = Only a GM can give a character to someone else. { -gm-who }
gm-copy = Only a GM can copy a character. { -gm-who }
gm-change-player = Only a GM can change who plays a character. { -gm-who }
gm-remove-wounded = Only a GM can remove a wounded character. { -gm-who }
gm-npc-damage = Only a GM can use an NPC's own damage. { -gm-who }
gm-clock = Only a GM can move the clock. { -gm-who }
gm-rest = Only a GM can call a rest, unless the campaign has pace:players. { -gm-who }
gm-rest-modifier = Only a GM can give a rest a modifier. { -gm-who }
gm-roll-everyone = Only a GM can roll for everyone. { -gm-who }
gm-end-fight = Only a GM can end a fight. { -gm-who }
gm-undo-others = Only a GM can undo someone else's action. { -gm-who }
gm-undo-roll = Only a GM can undo an action that rolled dice. { -gm-who }
gm-ward-open = Only a GM can open a ward. { -gm-who }
gm-ward-cycle = Only a GM can run a ward. { -gm-who }
gm-ward-close = Only a GM can close a ward. { -gm-who }
gm-control-odds =
    { $npc ->
        [1] Only a GM can ask the odds for { $name }.
       *[0] Only { $name }'s player or a GM can ask the odds for { $name }.
    }
gm-control-roll =
    { $npc ->
        [1] Only a GM can roll for { $name }.
       *[0] Only { $name }'s player or a GM can roll for { $name }.
    }
gm-control-edit =
    { $npc ->
        [1] Only a GM can edit { $name }.
       *[0] Only { $name }'s player or a GM can edit { $name }.
    }
gm-control-remove =
    { $npc ->
        [1] Only a GM can remove { $name }.
       *[0] Only { $name }'s player or a GM can remove { $name }.
    }
gm-control-wound =
    { $npc ->
        [1] Only a GM can wound { $name }.
       *[0] Only { $name }'s player or a GM can wound { $name }.
    }
gm-control-import =
    { $npc ->
        [1] Only a GM can import over { $name }. For a character of your own, give a new name.
       *[0] Only { $name }'s player or a GM can import over { $name }. For a character of your own, give a new name.
    }
gm-playing-bandage = Only a GM or someone with a character here can bandage. Make yours with /character add.
gm-playing-rest = Only a GM or someone with a character here can call a rest. Make yours with /character add.
gm-dice = Only a GM may enter dice here. Leave dice out, or ask a GM for /campaign setup own_dice:True.
gm-answer =
    { $role ->
        [patient] Only the patient's player or a GM can answer that.
        [medic] Only the medic's player or a GM can answer that.
        [target] Only the target's player or a GM can answer that.
       *[gm] Only a GM can answer that.
    }
