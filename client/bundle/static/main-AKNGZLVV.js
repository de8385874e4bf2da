import"./chunk-QGK3QGBM.js";
