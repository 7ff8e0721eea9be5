card.dragon.name: 竜
