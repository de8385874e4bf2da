import"./chunk-ISS2YUJ3.js";
