import { Analysis } from "../predictions/analyse.js";
import { preloadScoreMetrics } from "../predictions/metrics/score-metrics.js";

// The first message holds the page's formulas, and each later one is a request.
self.onmessage = ({ data }) => {
  const analysis = new Analysis((reply) => postMessage(reply));
  preloadScoreMetrics(data);
  self.onmessage = ({ data: request }) => analysis.answer(data, request);
};
