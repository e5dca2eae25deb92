// For a page that fills in as a review goes on.

import { request } from "./connection.js";

/** @param {URL} address @returns {Promise<Element[]>} The parts as they are now, or none if the request failed. */
export async function fetchFragments(address) {
  const { status, text } = await request(address.href, { headers: { "HX-Request": "true" } });
  return status === 200 ? [...new DOMParser().parseFromString(text, "text/html").body.children] : [];
}
