"""What a browser keeps so that it opens with no network: a service worker, pages and deals."""
