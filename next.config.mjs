/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  // `npm test` runs tsc; a second pass would only slow the first start.
  typescript: { ignoreBuildErrors: true },
};
