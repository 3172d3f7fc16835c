"""No name starts a formula, whatever a spreadsheet splits a row on."""

import csv
from io import StringIO

from hypothesis import example, given
from hypothesis import strategies as st

from app.ledger.routes.spreadsheet import as_text


@given(st.text('a1;,\t" =+-@', max_size=8))
@example("a;=1+1;")
@example('a;"=1+1;')
def test_no_cell_begins_a_formula(name):
    sheet = StringIO()
    csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC).writerow(["today", as_text(name), 3])
    for separator in ",;\t":
        [cells] = csv.reader([sheet.getvalue()], delimiter=separator)
        assert not [cell for cell in cells if cell.strip().startswith((*"=+-@",))]
    assert as_text(name).replace("'", "") == name
