card.peasant.name: 農民
card.archer.name: 弓兵
card.knight.name: 騎士
card.queen.name: 女王
deck.standard.result: "{won}勝{lost}敗でした。"
