# The pictures of the endings, Lantern Night and the ranks. Enlarged twice, 286 by 108 pixels fills a page.

sprite.ending.house_of_lanterns: {image: art/pictures/house_of_lanterns.png}
sprite.ending.keeper_of_the_roots: {image: art/pictures/keeper_of_the_roots.png}
sprite.ending.the_whole_tree: {image: art/pictures/the_whole_tree.png}
sprite.ending.not_this_year: {image: art/pictures/not_this_year.png}
sprite.ending.under_seal: {image: art/pictures/under_seal.png}
sprite.ending.the_duck: {image: art/pictures/the_duck.png}
sprite.ending.the_keys: {image: art/pictures/the_keys.png}
sprite.picture.lantern_night: {image: art/pictures/lantern_night.png}
sprite.ending.a_new_sign: {image: art/pictures/a_new_sign.png}
sprite.ending.the_name_sticks: {image: art/pictures/the_name_sticks.png}
sprite.picture.rank_2: {image: art/pictures/rank_2.png}
sprite.picture.rank_3: {image: art/pictures/rank_3.png}
sprite.picture.rank_4: {image: art/pictures/rank_4.png}
sprite.picture.rank_5: {image: art/pictures/rank_5.png}
sprite.picture.rank_6: {image: art/pictures/rank_6.png}
sprite.picture.rank_7: {image: art/pictures/rank_7.png}
