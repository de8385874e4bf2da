import{d as o,e as r,f as m}from"./chunk-ZIXYID7Q.js";import"./chunk-PIQM4J5F.js";import"./chunk-6OZ4XNCE.js";export{o as decisionCost,m as openOwnReview,r as openReview};
