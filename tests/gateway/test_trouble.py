"""Why a tracker is out of date, as stored by any release."""

from bot.cards.trouble import OUT_OF_DATE, trouble_words
from bot.state.documents import Pin


def test_a_trouble_names_the_trackers_channel():
    assert trouble_words(Pin(123456789012345678, 2, OUT_OF_DATE)).startswith("The tracker in <#123456789012345678> is")


def test_a_trouble_stored_as_a_sentence_reads_as_written():
    assert trouble_words(Pin(1, 2, "The tracker's channel is gone.")) == "The tracker's channel is gone."
