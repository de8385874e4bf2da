import{d as o,e as r,f as m}from"./chunk-Z35TA4D5.js";import"./chunk-BU4OIYRR.js";import"./chunk-ZBJAJFMT.js";export{o as decisionCost,m as openOwnReview,r as openReview};
