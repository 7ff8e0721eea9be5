import sys

from tools.generate import ROOT
from tools.validate import compiler_findings, schema_refusals, stale_files

faults = [*stale_files(ROOT), *compiler_findings(ROOT / "packs"), *schema_refusals(ROOT / "packs")]
print("\n".join(faults) or "Generated files are fresh, and packc and jsonschema accept every pack.")
sys.exit(bool(faults))
