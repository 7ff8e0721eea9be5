# yaml-language-server: $schema=../../../schemas/json/locale.schema.json
# A key is the definition's ID and the path of the field.

event.fair.opening.title: 収穫祭がやってきた
event.fair.opening.text: |
  {day}日目の夜明け、りんごと屋台を山と積んだ荷車が到着した。
  村長が、かがり火の費用を出してくれる人を探して一軒ずつ回っている。
event.fair.opening.choices.sponsor.text: かがり火の費用を出す
event.fair.opening.choices.sponsor.result: 村長は握った手をなかなか離してくれない。
event.fair.opening.choices.decline.text: 今年は見送る

event.fair.bonfire.title: 枝の上に舞う火の粉
event.fair.bonfire.text: "{stranger}がかがり火に両手をかざしながら、丸太乗り競走に出てみないかと誘ってきた。"
event.fair.bonfire.variants.known.text: "{stranger}は三つ先の町であなたの評判を聞いたそうで、丸太乗り競走に出るところを見たがっている。"
event.fair.bonfire.choices.race.text: 丸太に乗る
event.fair.bonfire.choices.race.actions.0.random.won.result: 丸太は一着。しかもあなたを乗せたままだ。賞金を受け取った。
event.fair.bonfire.choices.race.actions.0.random.lost.result: 丸太は一着。あなたは水車池を経由して、しばらくあとに着いた。
event.fair.bonfire.choices.watch.text: 見物する

event.fair.thanks.title: 裏口に届いた荷車
event.fair.thanks.text: 果樹園の人々は、だれが火をともしたかを忘れていなかった。祭りで飲み残した分を置いていってくれた。

facility.food.apple_press.display_name: りんご搾り場
item.drink.apple_juice.display_name: りんごジュース
