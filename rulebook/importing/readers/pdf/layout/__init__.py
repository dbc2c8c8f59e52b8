"""How a page is laid out: its margins, tables, columns, paragraphs and headings."""
