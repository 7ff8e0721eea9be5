sprite.person.minstrel: {extends: sprite.person.stranger}
sprite.person.noble: {extends: sprite.person.stranger}
sprite.person.scholar: {extends: sprite.person.stranger}
sprite.person.smuggler: {extends: sprite.person.stranger}
sprite.person.woodcutter: {extends: sprite.person.stranger}
