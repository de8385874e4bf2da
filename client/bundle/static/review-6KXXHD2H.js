import{d as o,e as r,f as m}from"./chunk-VV53ZA7S.js";import"./chunk-ME2XGJBO.js";import"./chunk-FABNBIT3.js";export{o as decisionCost,m as openOwnReview,r as openReview};
