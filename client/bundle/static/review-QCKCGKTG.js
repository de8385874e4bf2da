import{d as o,e as r,f as m}from"./chunk-A6N4V2ME.js";import"./chunk-YP227PGZ.js";import"./chunk-63HIE3MP.js";export{o as decisionCost,m as openOwnReview,r as openReview};
