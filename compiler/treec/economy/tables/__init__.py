"""The tables of `packc balance`, which `validate` never loads. A field's name has its unit; its value is exact."""
