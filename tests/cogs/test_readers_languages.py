"""Who reads which language: the table its campaign's, and each person their own."""

import pytest

from tests.text.vocabulary import english_in, portuguese_in

FIRST_ACTIONS = [
    "/character add name:Ann",
    "/campaign setup tl:4",
    "/campaign setup damage:severity",
    "/campaign new name:Sul",
]


def language_of(text):
    found = {"en": english_in(text), "pt-BR": portuguese_in(text) - {"ann", "bob"}}
    used = [language for language, words in found.items() if words]
    assert len(used) == 1, (found, text)
    return used[0]


async def what_the_table_reads(gm):
    return language_of((await gm.does("/time minutes:1")).text)


@pytest.mark.parametrize(
    ("campaign", "locale", "own"),
    [("en", "pt-BR", "pt-BR"), ("pt-BR", "en-GB", "en"), ("pt-BR", "ja", "pt-BR"), ("en", "ja", "en")],
)
async def test_public_cards_follow_the_campaign_and_private_ones_the_reader(
    server, gm, ann, locales, campaign, locale, own
):
    await gm.does(f"/campaign setup language:{campaign} bleeding:false own_dice:true")
    locales.of_people(locale, gm, ann)
    await gm.reads("/campaign tracker")
    await gm.does("/wound target:Ann damage:5 cut final:true location:left hand")
    await gm.does("/rest days:5")
    review = await gm.presses(await ann.does("/heal dice:14"), "review")
    form = await gm.presses(review, "speak")
    private = {
        "refusal": (await ann.reads("/wound target:Ann damage:banana")).text,
        "card": review.text,
        "status": (await gm.reads("/status character:Ann")).text,
        "help": (await ann.reads("/help")).text,
        "form": form.modal["title"],
        "suggestions": " ".join((await gm.is_offered("/wound target:Ann", "location")).values()),
    }
    await gm.presses(review, "announce")

    assert {name: language_of(text) for name, text in private.items()} == dict.fromkeys(private, own)
    assert len(server.channel.pinned_messages()) == 1
    assert {language_of(card.text) for card in server.posted()[2:]} == {campaign}


async def test_the_tracker_changes_language_with_its_campaign(server, gm, ann):
    await gm.reads("/campaign tracker")
    tracker = server.posted()[-1]
    assert language_of(tracker.text) == "en"
    await gm.does("/campaign setup language:pt-BR")
    (now,) = [card for card in server.posted() if card.message.id == tracker.message.id]
    assert language_of(now.text) == "pt-BR"


@pytest.mark.parametrize("first", FIRST_ACTIONS)
async def test_a_new_campaign_takes_its_servers_locale(server, gm, locales, first):
    locales.of_server("pt-BR", server)
    assert language_of((await gm.does(first)).text) == "pt-BR"
    locales.of_server("en-US", server)
    assert await what_the_table_reads(gm) == "pt-BR"


@pytest.mark.parametrize("first", FIRST_ACTIONS)
async def test_undoing_its_first_action_does_not_make_it_english(server, gm, locales, first):
    locales.of_server("pt-BR", server)
    await gm.does(first)
    undone = await gm.types("/undo")
    if undone.offers("confirm"):
        undone = await gm.presses(undone, "confirm")
    assert language_of(undone.text) == "pt-BR"
    assert await what_the_table_reads(gm) == "pt-BR"


async def test_a_campaign_is_deleted_in_its_own_language(gm, ann):
    await gm.does("/campaign setup language:pt-BR")
    deleted = await gm.presses(await gm.types("/campaign delete"), "confirm")
    assert (deleted.private, language_of(deleted.text)) == (False, "pt-BR")


async def test_an_existing_campaign_stays_english_beside_a_new_one(server, gm, ann, locales):
    locales.of_server("pt-BR", server)
    locales.of_people("pt-BR", gm)
    elsewhere = gm.at(server.guild.create_text_channel("sul"))
    await server.env.settle()
    await elsewhere.does("/campaign new name:Sul")
    assert [await what_the_table_reads(each) for each in (gm, elsewhere)] == ["en", "pt-BR"]


async def test_history_written_in_english_reads_in_portuguese(gm, ann, bob, locales):
    await gm.does("/wound target:Ann damage:1d+2 cut location:left leg")
    await bob.does("/bandage patient:Ann")
    await bob.does("/cast spell:major patient:Ann energy:1")
    await gm.does("/rest days:2")
    await ann.does("/heal")
    await gm.does("/campaign setup language:pt-BR")
    locales.of_people("pt-BR", gm)
    history = await gm.types("/history")
    entries = history.ids("recall")
    assert len(entries) >= 5
    assert "perna esquerda" in history
    for card in [history, *[await gm.clicks(history, each) for each in entries]]:
        assert language_of(card.text) == "pt-BR"


async def test_a_question_means_what_its_asker_typed_whoever_confirms_it(gm, ann, bob, locales):
    locales.of_people("pt-BR", bob)
    asked = await bob.does("/surgery patient:Ann procedure:amputate location:mão esquerda")
    assert asked.title == "Amputate Ann's left hand?"
    await ann.presses(asked, "confirm")
    assert (await gm.sheet("Ann"))["severed"] == ["left hand"]
    await ann.is_refused("/surgery patient:Ann procedure:amputate location:mão direita", "mão direita")
