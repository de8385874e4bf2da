import{d as o,e as r,f as m}from"./chunk-WE2QRIOI.js";import"./chunk-R7RSKF54.js";import"./chunk-CLU4ED6U.js";export{o as decisionCost,m as openOwnReview,r as openReview};
