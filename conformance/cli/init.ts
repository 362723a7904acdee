export function init(): Promise<number> {
  return Promise.reject(new Error('init is not built yet'));
}
