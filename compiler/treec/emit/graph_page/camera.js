// Which part of the scene is in the window. `x` and `y` are the scene's point at the window's middle.
const map = byId("map");

const camera = {
  x: 0, y: 0, scale: 1, width: 1, height: 1,
  limits: wholeMap.bounds,
  onmove() {},

  measure() {
    [this.width, this.height] = [map.clientWidth || 1, map.clientHeight || 1];
  },

  get view() {
    const width = this.width / this.scale, height = this.height / this.scale;
    return {x: this.x - width / 2, y: this.y - height / 2, width, height};
  },

  scaleToFit({width, height}) {
    return Math.min(1, Math.max(this.width - 40, 40) / width, Math.max(this.height - 100, 40) / height);
  },

  // The scene can never be dragged or zoomed out of sight.
  moveTo({x, y, scale = this.scale}) {
    const {limits} = this, within = (value, low, high) => Math.max(low, Math.min(high, value));
    this.x = within(x, limits.x, limits.x + limits.width);
    this.y = within(y, limits.y, limits.y + limits.height);
    this.scale = this.allowed(scale);
    this.onmove();
  },

  allowed(scale) {
    return Math.max(this.scaleToFit(this.limits) / 2, Math.min(2.5, scale));
  },

  fit(bounds = this.limits) {
    this.moveTo({x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2, scale: this.scaleToFit(bounds)});
  },

  panBy(right, down) {
    this.moveTo({x: this.x + right / this.scale, y: this.y + down / this.scale});
  },

  // What lies under that pixel of the window stays there.
  zoomBy(factor, left = this.width / 2, top = this.height / 2) {
    const scale = this.allowed(this.scale * factor), shift = 1 / this.scale - 1 / scale;
    this.moveTo({x: this.x + (left - this.width / 2) * shift, y: this.y + (top - this.height / 2) * shift, scale});
  },
};
camera.measure();
