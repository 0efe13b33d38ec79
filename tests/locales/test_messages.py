from tools import messages


def test_the_message_template_is_current():
    assert messages.TEMPLATE.read_bytes() == messages.template(), "Run: python tools/messages.py"
