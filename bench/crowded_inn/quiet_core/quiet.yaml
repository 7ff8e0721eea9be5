patch.quiet_core.core_events: {select: event.*, edit: {disabled: true}}
patch.quiet_core.core_guests: {select: guest.*, edit: {disabled: true}}
