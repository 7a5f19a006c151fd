# The first card of the demo, in Markdown.

demo-title = Welcome to the Sawbones demo
demo-welcome =
    You are the **GM**. Change the viewer to play **ann** (Ann and Mike) or **bob** (Bob, the medic). Type `/` for commands.

    { "**" }A first wound**
    `/wound target:Ann damage:2d+1 cut`, and follow the buttons. Then `/rest`, `/heal` and `/status`.

    { "**" }Mighty Mike's nine days**
    His cut has had its quack, and ten days are owed. As ann: `/heal character:Mike dice:13`. The guide has the rest, roll for roll.
