import{d as o,e as r,f as m}from"./chunk-OGQOZUSK.js";import"./chunk-HH73LJPS.js";import"./chunk-ZSFB52L2.js";export{o as decisionCost,m as openOwnReview,r as openReview};
