import{d as o,e as r,f as m}from"./chunk-2M27Y3PR.js";import"./chunk-KHNROJAT.js";import"./chunk-ESB3HH6Z.js";export{o as decisionCost,m as openOwnReview,r as openReview};
