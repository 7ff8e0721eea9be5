# The pictures of the endings, and of Lantern Night. Enlarged twice, 286 by 108 pixels fills a page.

sprite.ending.house_of_lanterns: {image: art/pictures/house_of_lanterns.png}
sprite.ending.keeper_of_the_roots: {image: art/pictures/keeper_of_the_roots.png}
sprite.ending.the_whole_tree: {image: art/pictures/the_whole_tree.png}
sprite.ending.not_this_year: {image: art/pictures/not_this_year.png}
sprite.ending.under_seal: {image: art/pictures/under_seal.png}
sprite.ending.the_duck: {image: art/pictures/the_duck.png}
sprite.ending.the_keys: {image: art/pictures/the_keys.png}
sprite.picture.lantern_night: {image: art/pictures/lantern_night.png}
