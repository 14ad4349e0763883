export { makeOffer, type Offer, type OfferSpec, type Question } from './offer.js'
