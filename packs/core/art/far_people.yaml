# The guests of the later ranks. Their frames are those of people.yaml.

sprite.person.drover:
  image: art/far/drover.png
  image_frames: 7
  animations: &poses
    idle: {frames: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2], frame_ms: 200}
    walk: {frames: [3, 1, 4, 1], frame_ms: 120}
    sit: {frames: [5]}
    sleep: {frames: [6]}
    bathe: {frames: [7]}

sprite.person.rider:
  image: art/far/rider.png
  image_frames: 7
  animations: *poses

sprite.person.delver:
  image: art/far/delver.png
  image_frames: 7
  animations: *poses

sprite.person.playgoer:
  image: art/far/playgoer.png
  image_frames: 7
  animations: *poses

sprite.person.convalescent:
  image: art/far/convalescent.png
  image_frames: 7
  animations: *poses

sprite.person.aeronaut:
  image: art/far/aeronaut.png
  image_frames: 7
  animations: *poses

sprite.person.druid:
  image: art/far/druid.png
  image_frames: 7
  animations: *poses

sprite.person.star_envoy:
  image: art/far/star_envoy.png
  image_frames: 7
  animations: *poses
