import { type Camera, type Frame, MARGIN } from "../camera";
import { paintAxes } from "./axes";
import type { Colours } from "./colours";
import { DETAILED, groundImage, paintGround } from "./ground";
import { type Pointer, paintMarks, paintPointer } from "./marks";
import { Brush, type Scene } from "./scene";

/** Paints scenes on one canvas, and keeps the ground's image while only the camera or the pointer moves. */
export class Painter {
  #ground: { key: unknown[]; image: OffscreenCanvas } | undefined;

  constructor(readonly canvas: HTMLCanvasElement) {}

  paint(scene: Scene, frame: Frame, camera: Camera, colours: Colours, pointer?: Pointer): void {
    const context = this.#cleared(frame);
    const brush = new Brush(context, scene.layout, frame, camera, colours);
    paintAxes(brush, scene);
    context.save();
    // A board that runs past the margins is cut off there; an end on its edge is not.
    const left = camera.left < MARGIN.left ? MARGIN.left : 0;
    const runsBelow = camera.top + frame.rows * camera.pitch > frame.height - MARGIN.bottom + 1;
    context.beginPath();
    context.rect(left, 0, frame.width, frame.height - (runsBelow ? MARGIN.bottom : 0));
    context.clip();
    paintGround(brush, scene, this.#groundOf(scene, colours, camera.pitch >= DETAILED));
    paintMarks(brush, scene);
    if (pointer) paintPointer(brush, pointer);
    context.restore();
  }

  #cleared({ width, height }: Frame): CanvasRenderingContext2D {
    const context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
    const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (this.canvas.width !== across || this.canvas.height !== down) {
      [this.canvas.width, this.canvas.height] = [across, down];
    }
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, width, height);
    context.textAlign = "center";
    context.lineCap = "round";
    // Round corners would double the time of a long route.
    context.lineJoin = "bevel";
    return context;
  }

  #groundOf(scene: Scene, colours: Colours, isDetailed: boolean): OffscreenCanvas {
    const key = [scene, colours, isDetailed];
    if (!this.#ground?.key.every((part, index) => part === key[index])) {
      this.#ground = { key, image: groundImage(scene, colours, isDetailed) };
    }
    return this.#ground.image;
  }
}
