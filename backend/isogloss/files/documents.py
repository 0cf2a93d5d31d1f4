"""Word documents."""

from typing import IO

from isogloss.errors import InputError

# Tracked deletions, and the second copy that Word keeps of a text box.
_UNSHOWN = "ancestor::w:del or ancestor::w:moveFrom or ancestor::*[local-name() = 'Fallback']"


def word_text(stream: IO[bytes], name: str) -> str:
    """Its paragraphs in order, those of tables too, a line each, with tracked changes accepted."""
    import docx
    from lxml.etree import XMLSyntaxError

    try:
        document = docx.Document(stream)
    except (KeyError, ValueError, XMLSyntaxError) as error:
        raise InputError(f"{name} is not a whole Word document. Save it again as .docx.") from error
    paragraphs = document.element.xpath(f"w:body//w:p[not({_UNSHOWN})]")
    return "\n".join(
        "".join(
            run.text
            for run in paragraph.xpath(f".//w:r[not({_UNSHOWN})]")
            if next(run.iterancestors(paragraph.tag)) is paragraph
        )
        for paragraph in paragraphs
    )
