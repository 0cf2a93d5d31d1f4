"""Word documents."""

from typing import IO

from isogloss.errors import InputError


def word_text(stream: IO[bytes], name: str) -> str:
    """Its paragraphs in order, those of tables too, a line each."""
    import docx
    from docx.text.paragraph import Paragraph
    from lxml.etree import XMLSyntaxError

    try:
        document = docx.Document(stream)
    except (KeyError, ValueError, XMLSyntaxError) as error:
        raise InputError(f"{name} is not a whole Word document. Save it again as .docx.") from error
    return "\n".join(Paragraph(own, document).text for own in document.element.xpath("w:body//w:p"))
