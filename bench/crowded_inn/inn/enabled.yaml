# The patches of quiet_core reach every pack in the set, so this one takes its own back.
patch.crowded_inn.guests: {select: guest.busy.*, edit: {disabled: false}}
patch.crowded_inn.events: {select: event.load.*, edit: {disabled: false}}
