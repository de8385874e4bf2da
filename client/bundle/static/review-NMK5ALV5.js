import{d as o,e as r,f as m}from"./chunk-BYVX6XVW.js";import"./chunk-PTJ6AHOT.js";import"./chunk-ISS2YUJ3.js";export{o as decisionCost,m as openOwnReview,r as openReview};
