import"./chunk-7YQCWKW5.js";
