import "../predictions/calculator.js";
