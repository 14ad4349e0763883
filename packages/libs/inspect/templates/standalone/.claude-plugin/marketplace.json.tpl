{
  "name": "{{name}}",
  "description": "Offers the mod {{name}}",
  "owner": { "name": {{author}} },
  "plugins": [{ "name": "{{name}}", "source": "./" }]
}
