import{d as o,e as r,f as m}from"./chunk-XLGTCWW3.js";import"./chunk-JJUPXNW6.js";import"./chunk-GBJMVXME.js";export{o as decisionCost,m as openOwnReview,r as openReview};
