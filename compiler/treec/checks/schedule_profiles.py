"""Each kind of guest arrives by a profile that the balance table has."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, did_you_mean, listed
from treec.analysis.content import Content
from treeschema.kinds.balance import GuestBalance
from treeschema.kinds.guest import Guest


def check(content: Content) -> Iterator[Finding]:
    for table_id, table in content.all(GuestBalance):
        profiles = table.schedule_profiles
        for key, guest in content.all(Guest):
            if guest.schedule_profile not in profiles:
                message = f"{code(table_id)} has no schedule profile {code(guest.schedule_profile)}"
                help = did_you_mean(guest.schedule_profile, profiles) or f"its profiles are {listed(profiles)}"
                finding = Finding("unknown-reference", message, content.place(key, ("schedule_profile",)), help)
                yield content.traced(finding, [(table_id, "schedule_profiles", guest.schedule_profile)])
