import"./chunk-NFU4ESRI.js";
