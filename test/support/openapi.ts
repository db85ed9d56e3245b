import Ajv from 'ajv/dist/2020.js';
import { outsideData } from './outside-data.ts';

const ROUTES = [
  [/^\/interactions\//, '/interactions/{interaction_id}/{interaction_token}/callback'],
  [/^\/webhooks\/.*original$/, '/webhooks/{webhook_id}/{webhook_token}/messages/@original'],
  [/^\/webhooks\/.*messages/, '/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}'],
  [/^\/webhooks\//, '/webhooks/{webhook_id}/{webhook_token}'],
  [/^\/channels\/\d+\/messages$/, '/channels/{channel_id}/messages'],
  [/^\/channels\//, '/channels/{channel_id}/messages/{message_id}'],
  [/\/commands$/, '/applications/{application_id}/commands'],
];

const specification = outsideData('discord/openapi.json');
// Optimising the validators would take longer than all the validating.
const OPTIONS = { strict: false, validateFormats: false, inlineRefs: false, code: { optimize: false } };
const ajv = specification && new Ajv(OPTIONS).addSchema(JSON.parse(specification), 'discord');

/** What Discord's published schema finds wrong with a request; nothing where that schema is not at hand. */
export function schemaProblems({ method, path, body }) {
  if (!ajv || method === 'GET' || method === 'DELETE') return [];
  const route = encodeURIComponent(ROUTES.find(([pattern]) => pattern.test(path))[1].replaceAll('/', '~1'));
  const validate = ajv.getSchema(
    `discord#/paths/${route}/${method.toLowerCase()}/requestBody/content/application~1json/schema`,
  );
  return validate(body) ? [] : [`${method} ${path}: ${ajv.errorsText(validate.errors)}`];
}
