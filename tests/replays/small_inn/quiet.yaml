patch.small_inn.no_story: {select: event.*, edit: {disabled: true}}
