export { makeOffer, type Offer, type OfferSpec, type Question } from './offer.js'

// For mods that have not moved to the runtime yet.
export { offerCommands } from './legacy/commands.js'
export { createOffer, runOffer } from './legacy/offer.js'
