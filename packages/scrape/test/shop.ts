import { parseHtml } from '@weblode/html-tree';

const KINDS = ['Clay pot', 'Steel pan', 'Oak spoon', 'Glass jar', 'Iron wok', 'Tin mug'];
const MAKERS = ['Hale & Sons', 'Müller', 'O’Neill Works', 'Brook', 'Ito'];

/** Every fourth has no weight. */
export const PRODUCTS = Array.from({ length: 12 }, (_, n) => ({
  name: `${KINDS[n % 6]}, ${9 + n} l`,
  price: `${12 + n * 7}.50`,
  weight: n % 4 === 3 ? null : `${n + 2} cm`,
  height: `${30 + n} cm`,
  maker: MAKERS[n % 5],
  added: `2024-03-${10 + n}`,
  tags: ['kitchen', 'garden', 'gift', 'sale'].slice(n % 2, (n % 2) + 1 + (n % 3)),
})).map(({ weight, ...product }) => ({ ...product, width: weight }));

export const page = (id, html) => ({ id: `https://shop.test/${id}`, tree: parseHtml(html) });

export const framed = (title, main) => `<title>${title} | Pots</title>
  <nav><a href="/">Home</a><a href="/p/0">${PRODUCTS[0].name}</a><a href="/about">About</a></nav>
  <main>${main}</main><footer>Post costs 12.50 €</footer>`;

const row = (label, value) => (value ? `<tr><td>${label}</td><td>${value}</td></tr>` : '');

export const productHtml = (p, n) =>
  framed(
    p.name,
    `<div class="product"><h1>${p.name}</h1><img class="photo" src="../img/${n}.jpg">
    <p class="offer">Price: ${p.price} €</p>
    <table class="facts">${row('Width', p.width)}${row('Height', p.height)}${row('Maker', p.maker)}${row('Added', p.added)}</table>
    <ul class="tags">${p.tags.map((tag) => `<li><a href="/t/${tag}">${tag}</a>`).join('')}</ul></div>`,
  );

export const listingHtml = (products) =>
  framed(
    'All',
    `<h1>Everything</h1><ul class="grid">${products
      .map(
        (
          p,
          n,
        ) => `<li class="card ${n % 2 ? 'odd' : 'even'}"><h3><a href="/p/${n}">${p.name}</a></h3>
        ${p.width ? `<span>Width: ${p.width}</span>` : ''}<span>Height: ${p.height}</span><b class="cost">${p.price} €</b>`,
      )
      .join('')}</ul>`,
  );

export const aboutHtml = framed('About', '<h1>About us</h1><p>We sell pots.<h2>Staff</h2><p>Two.');
