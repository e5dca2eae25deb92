// For a page that fills in as a review goes on.

/** @param {URL} address @returns {Promise<Element[]>} The parts as they are now, or none if the request failed. */
export async function fetchParts(address) {
  try {
    const answer = await fetch(address.href, { headers: { "HX-Request": "true" } });
    return answer.ok ? [...new DOMParser().parseFromString(await answer.text(), "text/html").body.children] : [];
  } catch {
    return [];
  }
}
