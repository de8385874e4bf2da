import"./chunk-JUSNX5FY.js";
