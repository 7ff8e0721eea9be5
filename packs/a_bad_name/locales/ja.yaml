ending.a_new_sign.text: |-
  {day}日目、司教がシチューを食べに立ち寄り、帰りぎわに自分の匙を数えもしなかった。あなたは看板屋を呼んだ。

  今の屋号の下からは、古い屋号が四つ出てきた。「みんな、これが最後だと思ってたんですがね」と看板屋は言い、あなたの屋号を二度塗りにした。
ending.a_new_sign.title: 新しい看板
ending.the_name_sticks.text: |-
  御者は今も宿の前で馬に鞭をくれ、監察局はもっと大きな帳簿を注文した。あなたは鍵を玄関の敷物の下に置く。前の主人が置いていった場所だ。

  そこにはサイコロも二つある。何に使うのだろうと、ずっと思っていた。
ending.the_name_sticks.title: 消えない汚名
scenario.a_bad_name.defeats.convicted.text: 二度目の処分
scenario.a_bad_name.description: 前の主人は地下で賭場を開き、そして夜逃げしました。金庫は軽く、馬車は素通りし、監察局の目は光っています。六日でまっとうな宿に戻しましょう。その費用は、サイコロがあれば楽に稼げるのですが。
scenario.a_bad_name.display_name: 汚名返上
scenario.a_bad_name.score.convictions.text: 処分歴{convictions}回
scenario.a_bad_name.score.early.text: "{day}日目に達成"
scenario.a_bad_name.score.gold.text: 金庫に{gold}ゴールド
scenario.a_bad_name.score.reputation.text: 評判{reputation}
scenario.a_bad_name.score.won.text: まっとうな宿になった
