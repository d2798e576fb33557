// Reads one picture and ends, which gives back all the memory that it used.
import { parentPort, workerData } from "node:worker_threads";
import { readPixels } from "../vision/index.js";

parentPort?.postMessage(readPixels(workerData.picture, workerData.whole));
