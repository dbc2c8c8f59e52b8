"""Writes a lint report in the format of a given name."""

from rulewright.generators.lint_reports import listing
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint.findings import Report

# What shows that we wrote a report: in JSON, SARIF and HTML; in text; in Word; in CSV; in PDF.
MARKS = (
    f'"{listing.MARK}"',
    f"\n{listing.MARK}: ",
    f"lastModifiedBy>{listing.MARK}",
    '","'.join(listing.COLUMNS),
    f"\n% {listing.MARK}\n",
)


def report_as(form: str, report: Report, draft: Draft) -> bytes:
    # These load PDFium, Jinja and python-docx, which the usual run does without.
    if form == "pdf":
        from rulewright.generators.lint_reports.pdf_comments import as_pdf

        return as_pdf(report, draft)
    if form == "docx":
        from rulewright.generators.lint_reports.comments import as_docx

        return as_docx(report, draft)
    if form == "html":
        from rulewright.generators.lint_reports.margins import as_html

        return as_html(report, draft).encode(errors="replace")
    writers = {"text": listing.as_text, "json": listing.as_json, "sarif": listing.as_sarif, "csv": listing.as_csv}
    return writers[form](report, draft).encode(errors="replace")
